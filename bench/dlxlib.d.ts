declare module 'dlxlib' {
  const dlxlib: {
    solve(matrix: number[][], onStep: null, onSolution: null, most: number): number[][];
  };
  export default dlxlib;
}
