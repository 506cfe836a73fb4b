/**
 * `take-over`: the player accepted the update. `tidy`: the sender runs this worker's build. `refill`: the host has just
 * answered, so whatever is missing can be fetched.
 */
export type WorkerRequest = 'take-over' | 'tidy' | 'refill';
