/** Read afresh for each request: logging in, in any tab, replaces the token. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
