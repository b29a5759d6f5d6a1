import { expose } from 'comlink';
import { carryErrors } from '../errors.js';
import { service } from './service.js';

carryErrors();
expose(service);
