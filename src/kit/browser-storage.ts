/** Every store is given this one function, and so shares what storage had no room for. Calling it may throw. */
export const browserStorage = (): Storage => localStorage;
