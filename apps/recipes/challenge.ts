// The recipe imports its neighbour, as it does once it is copied. Its page shows the file itself.
export { CHALLENGE, TERMS } from '../../examples/nextjs/lib/challenge';
