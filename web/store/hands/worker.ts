import { expose } from 'comlink';
import { carryErrors } from '../errors.js';
import { HandsService } from './service.js';

carryErrors();
expose(new HandsService());
