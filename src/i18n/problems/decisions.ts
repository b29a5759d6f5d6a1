export const decisionProblems = {};
