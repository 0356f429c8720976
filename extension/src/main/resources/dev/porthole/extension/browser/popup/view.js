// What the popup and the DevTools panel have in common: their line to the worker, and how they show its state.

/** @import { Status } from "../status.js" */

const WORKER_RESTART_MS = 200;

/**
 * Follows the worker's status through its restarts, and gives the function that sends it the user's choices.
 *
 * @param {(status: Status) => void} show
 * @returns {(control: string, details?: object) => void}
 */
export function connectToWorker(show) {
  let worker = connect();

  function connect() {
    const connection = chrome.runtime.connect();
    connection.onMessage.addListener(({ status, error }) => (status ? show(status) : showProblem(error)));
    connection.onDisconnect.addListener(() => {
      showState("waiting", "Restarting…", "");
      setTimeout(() => (worker = connect()), WORKER_RESTART_MS);
    });
    return connection;
  }

  return (control, details) => {
    showProblem("");
    worker.postMessage({ control, ...details });
  };
}

/**
 * @param {string} kind
 * @param {string} state
 * @param {string} detail
 */
export function showState(kind, state, detail) {
  element("connection").className = kind;
  element("state").textContent = state;
  element("detail").textContent = detail;
}

/** @param {string} text */
export function showProblem(text) {
  Object.assign(element("problem"), { textContent: text, hidden: text === "" });
}

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function input(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}
