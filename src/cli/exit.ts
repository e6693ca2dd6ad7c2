export const Exit = { done: 0, differs: 1, badInput: 2, machine: 3, interrupted: 130 } as const;
