export const exposureData = {};
export const exposureState = {};
