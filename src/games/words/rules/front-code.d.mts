export function frontCode(spellings: Iterable<string>, markOf?: (spelling: string) => string): string;
