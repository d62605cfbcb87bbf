// What a result needs of the engine, for components, which import no rules themselves.
export { winningHandOf } from '../engine/table/outcome';
