export const bankrollProblems = {};
