// Prints elephantops' count of the games of so many moves from a FEN, and the seconds that it took.
import { perft } from "elephantops/debug";
import { parseFen } from "elephantops/fen";
import { Xiangqi } from "elephantops/xiangqi";

const [fen, depth] = process.argv.slice(2);
const position = Xiangqi.fromSetup(parseFen(fen).unwrap()).unwrap();
// Node's compiler gets a run to warm up.
perft(position, 3);
const start = performance.now();
console.log(perft(position, Number(depth)), (performance.now() - start) / 1000);
