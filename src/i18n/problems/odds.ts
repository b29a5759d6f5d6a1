export const oddsProblems = {};
