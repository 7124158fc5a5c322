// Vitest's global setup for the command line's tests: it builds the command if that is out of date.
import { bundleCommand } from "../../../scripts/steps/bundle.mjs";

export const setup = bundleCommand;
