// Whoever is looking back at the hands is told when their next table is waiting.

import { keepCurrent } from "./updates.js";

keepCurrent(/** @type {HTMLElement} */ (document.getElementById("next-table")), () => {});
