/** Whether to run the slowest checks whole, as `.ci/run` does. Otherwise each has a sample. */
export const isFullRun = Boolean(process.env.TEST_FULL);
