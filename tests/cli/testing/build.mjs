import { bundleCommand } from "../../../scripts/steps/bundle.mjs";

export const setup = bundleCommand;
