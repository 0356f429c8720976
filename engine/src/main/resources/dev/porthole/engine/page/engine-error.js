/** A failure that waiting cannot mend. Java turns it into the command's error. */
export class Refusal extends Error {
  /**
   * @param {string} code the name of an ErrorCode
   * @param {Partial<Api.PageProblem>} [details]
   */
  constructor(code, details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/** Says that a call meant for one document has reached the next, which knows nothing of the action under way. */
export class Gone extends Error {}
