import { Command } from 'commander';
import { accuracyCommand } from './accuracy.ts';
import { chipCommand } from './chip.ts';
import { classCommand } from './class/command.ts';
import { distanceCommand } from './distance/distance.ts';
import { avx2Command } from './distance/peers.ts';
import { rankingCommand } from './distance/ranking.ts';
import { editsCommand } from './edits.ts';
import { figuresCommand } from './figures.ts';
import { firstWrongCommand } from './first-wrong/command.ts';
import { modelsCommand } from './models.ts';
import { nativeCommand } from './native.ts';
import { pagesCommand } from './pages/command.ts';
import { peerCommand } from './peer.ts';
import { runsCommand } from './runs.ts';
import { scheduleCommand } from './schedule/command.ts';
import { similarCommand } from './similar.ts';
import { stackCommand } from './stack/command.ts';
import { stepperCommand } from './stepper.ts';
import { wasmCommand } from './wasm/command.ts';

await new Command('npm run -s bench --')
  .addCommand(figuresCommand)
  .addCommand(wasmCommand)
  .addCommand(nativeCommand)
  .addCommand(avx2Command)
  .addCommand(distanceCommand)
  .addCommand(rankingCommand)
  .addCommand(modelsCommand)
  .addCommand(runsCommand)
  .addCommand(editsCommand)
  .addCommand(stepperCommand)
  .addCommand(pagesCommand)
  .addCommand(scheduleCommand)
  .addCommand(firstWrongCommand)
  .addCommand(classCommand)
  .addCommand(similarCommand)
  .addCommand(stackCommand)
  .addCommand(accuracyCommand)
  .addCommand(peerCommand)
  .addCommand(chipCommand)
  .parseAsync();
