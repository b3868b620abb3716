export const moduleBytes: number;
