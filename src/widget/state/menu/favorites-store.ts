import { defineStore } from '../define-store';

/** Counts changes to the favourites, so that their list follows a heart that is pressed above it. */
export const favoritesStore = defineStore({ revision: 0 });
