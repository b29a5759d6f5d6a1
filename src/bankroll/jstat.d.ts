// jstat ships no types. These are the parts that Ficha calls.
declare module 'jstat' {
  const jStat: {
    normal: {
      cdf(x: number, mean: number, sd: number): number;
      inv(chance: number, mean: number, sd: number): number;
    };
    studentt: { inv(chance: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
