export const kitData = {};
export const kitChoices = {};
export const kitState = {};
