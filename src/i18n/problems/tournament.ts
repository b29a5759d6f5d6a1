export const tournamentProblems = {};
