// The types of `front-code.mjs`, which packs a sorted word list.

export function frontCode(spellings: Iterable<string>, markOf?: (spelling: string) => string): string;
