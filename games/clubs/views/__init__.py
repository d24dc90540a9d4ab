"""The pages and forms of nights and clubs. `urls` says who may use each."""
