/** Put before the worker's source by `installing.py`. */
declare const SITE: { version: string; page: string; files: string[]; icon: string };
