export const computerData = {};
export const computerState = {};
