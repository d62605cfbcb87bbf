// A server component. Callbacks and strategy objects are functions, so to pass those, use a file that says 'use client'.
import { PokerTable } from 'feltkit';

export default function Page() {
  return <PokerTable seats={['human', 'bill', 'tilt']} delay="fast" speed={2} persist="example" />;
}
