import { createStore } from "../../ui/store.ts";

/** How many online matches wait for the player. Every page shows it in the tab's title. */
export const waitingCount = createStore(0);
