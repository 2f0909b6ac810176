// The short form of the tests, and the long one that PULUC_LONG asks for.

export const long = Boolean(process.env.PULUC_LONG);

/** Returns the cases that every run tries, and in a long run the others too. */
export const sample = (always, others) => (long ? [...always, ...others] : always);
