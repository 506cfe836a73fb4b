export const droneData = {};
export const droneChoices = {};
export const droneState = {};
