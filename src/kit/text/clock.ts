/** Whole seconds as `m:ss`. A countdown rounds up before it calls this. */
export const clockText = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
