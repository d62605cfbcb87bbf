import { HandReplayer } from 'feltkit';

export const Post = ({ text }: { text: string }) => <HandReplayer history={text} />;
export {};
