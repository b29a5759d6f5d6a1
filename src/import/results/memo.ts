const MOST_KEPT = 50_000;

/** Keeps a function's answers, since a long file repeats the same few days, stakes and words. */
export function memoized<Answer>(answerOf: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined || answers.has(text)) return known as Answer;
    if (answers.size >= MOST_KEPT) answers.clear();
    const answer = answerOf(text);
    answers.set(text, answer);
    return answer;
  };
}
