// Workers that answer one question at a time.

/** @type {Map<string, Helper>} One idle worker for each script, since starting takes seconds. */
const idle = new Map();

class Helper {
  /** How much of the answer is made. */
  fraction = 0;
  /** How long the last answer took, by the worker's own clock. */
  seconds = 0;
  #isFit = true;
  /** @type {Promise<unknown>} */
  #answer = Promise.resolve();
  #script;
  #worker;

  /** @param {string} script */
  constructor(script) {
    this.#script = script;
    this.#worker = new Worker(script, { type: "module" });
  }

  /** @param {unknown} question */
  ask(question) {
    [this.fraction, this.#isFit] = [0, false];
    this.#answer = new Promise((resolve, reject) => {
      this.#worker.onerror = (event) => reject(event.message || "Its files could not be loaded.");
      this.#worker.onmessage = ({ data }) => {
        this.fraction = data.fraction ?? 0;
        this.seconds = data.seconds ?? 0;
        this.#isFit = "answer" in data;
        if ("answer" in data) resolve(data.answer);
        if ("failure" in data) reject(data.failure);
      };
    });
    this.#worker.postMessage(question);
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<unknown>} Nothing if the answer has not come by then.
   */
  wait(milliseconds) {
    return Promise.race([this.#answer, new Promise((done) => setTimeout(done, milliseconds))]);
  }

  /** One that is still at work, or has failed, is ended. */
  release() {
    if (this.#isFit && !idle.has(this.#script)) idle.set(this.#script, this);
    else this.end();
  }

  end() {
    this.#worker.terminate();
  }
}

/**
 * @param {string} script
 * @returns {Helper}
 */
export function takeHelper(script) {
  const helper = idle.get(script) ?? new Helper(script);
  idle.delete(script);
  return helper;
}

export function endIdleHelpers() {
  for (const helper of idle.values()) helper.end();
  idle.clear();
}
