// TypeScript wants types even for an import that only has side effects.
export {};
