export const resultsProblems = {};
