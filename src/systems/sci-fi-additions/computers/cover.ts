import { ifAllowed } from '#documents/storage/local.ts';

// Once players have had this browser, the designs are covered in each tab until the GM says that they have it back.

const FACED = 'beyond-science:faced-players';
const LIFTED = 'beyond-science:cover-lifted';

/** For a browser that stores nothing. */
let hasFaced = false;

export function facePlayers(): void {
  hasFaced = true;
  ifAllowed(() => {
    sessionStorage.removeItem(LIFTED);
    localStorage.setItem(FACED, 'yes');
  });
}

export function isCovered(): boolean {
  return hasFaced || !!ifAllowed(() => localStorage.getItem(FACED) !== null && sessionStorage.getItem(LIFTED) === null);
}

export function uncover(): void {
  hasFaced = false;
  ifAllowed(() => sessionStorage.setItem(LIFTED, 'yes'));
}
