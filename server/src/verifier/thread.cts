/**
 * The pool loads its file with `require`, and Node aborts the whole process when a thread is ended while it requires an
 * ES module. A thread may be ended at any moment of an `import`, and the pool waits for a task that is a promise.
 */
const worker = import('./worker.js');

export = {
  verify: worker.then(({ verify }) => verify),
  inspect: worker.then(({ inspect }) => inspect),
};
