// Compresses a sorted word list by front coding: each word stores only how it differs from the word before.

/** Longer blocks compress better, and shorter ones unpack sooner. */
const BLOCK_WORDS = 256;
const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * Packs spellings, given in the order of their plain letters, one block a line. In a block, a capital counts the
 * characters to drop from the word before (A is none), and then come those to add and the word's mark, if any. Counting
 * from the end makes all verbs of a kind look alike to a compressor. This file is JavaScript because the build runs it.
 */
export function frontCode(spellings, markOf = () => "") {
  const blocks = [];
  let block = [];
  let before = "";
  for (const spelling of spellings) {
    let shared = 0;
    while (shared < before.length && before[shared] === spelling[shared]) shared++;
    if (block.length === BLOCK_WORDS || before.length - shared >= CAPITALS.length) {
      blocks.push(block.join(""));
      block = [];
      before = "";
      shared = 0;
    }
    block.push(CAPITALS[before.length - shared] + spelling.slice(shared) + markOf(spelling));
    before = spelling;
  }
  return [...blocks, block.join("")].join("\n");
}
