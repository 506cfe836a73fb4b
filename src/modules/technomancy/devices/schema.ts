export const deviceData = {};
export const deviceChoices = {};
export const deviceState = {};
