"""History's pages and the admin's lists, on a large database and on a tenth of it."""
