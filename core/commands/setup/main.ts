import type { Command } from "../command.ts";
import { doctor } from "./doctor.ts";
import { install } from "./install.ts";
import { uninstall } from "./uninstall.ts";

export const SETUP_COMMANDS: Record<string, Command> = { install, uninstall, doctor };
