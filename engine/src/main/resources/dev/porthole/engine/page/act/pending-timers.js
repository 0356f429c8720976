import * as work from "../pending/work.js";

export const resetTimers = work.beginAction;
export const hasPendingTimers = work.hasPendingTimers;
