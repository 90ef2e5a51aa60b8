import { z } from 'zod';
import { code, linkTo, prose, sentences } from './markdown.js';

/** Puts JSON Schemas into words. An object that has a name is linked to, and any other is spelled out in place. */

export const jsonSchemaOf = (schema, io) => z.toJSONSchema(schema, { io, unrepresentable: 'any' });

const keysOf = ({ properties = {} }) => Object.keys(properties);
const variantsOf = (schema) => schema.anyOf ?? schema.oneOf;
const isBounded = (limit) => limit !== undefined && Math.abs(limit) < Number.MAX_SAFE_INTEGER;

function rangeOf({ minimum, maximum }) {
  if (isBounded(minimum) && isBounded(maximum)) return ` from ${minimum} to ${maximum}`;
  return isBounded(minimum) ? ` from ${minimum}` : isBounded(maximum) ? ` up to ${maximum}` : '';
}

export class SchemaWriter {
  /** `named` has JSON Schemas by the heading under which each is given. They are known by their fields' names. */
  constructor(named = {}) {
    this.named = Object.entries(named).map(([name, schema]) => ({ name, fields: keysOf(schema) }));
  }

  /** The named object that this one is, or that it mostly is, with the fields that it adds. */
  baseOf(schema) {
    const own = keysOf(schema);
    const fits = ({ fields }) => own.length < fields.length * 1.25 && fields.every((field, at) => field === own[at]);
    const base = this.named.filter(fits).sort((a, b) => b.fields.length - a.fields.length)[0];
    return base && { name: base.name, added: own.slice(base.fields.length) };
  }

  typeOf(schema) {
    const variants = variantsOf(schema);
    if (variants) return [...new Set(variants.map((each) => this.typeOf(each)))].join(' or ');
    const values = schema.enum ?? ('const' in schema && [schema.const]);
    if (values) return values.map((value) => code(JSON.stringify(value))).join(' or ');
    if (schema.prefixItems) return `list of exactly ${schema.prefixItems.map((each) => this.typeOf(each)).join(', ')}`;
    if (schema.type === 'array') return `list of ${this.grouped(schema.items ?? {})}`;
    if (schema.type === 'object') return this.objectType(schema);
    return schema.type ? [schema.type].flat().join(' or ') + rangeOf(schema) : 'any JSON';
  }

  /** The lines of a list of the fields, at any depth, of whatever objects a schema holds. */
  fieldsOf(schema, { expand = false, outer = [] } = {}) {
    const variants = variantsOf(schema);
    if (variants) return this.fieldsOfVariants(variants, outer);
    if (!schema.properties) {
      const inner = schema.items ?? schema.additionalProperties;
      return inner ? this.fieldsOf(inner, { outer }) : [];
    }
    const names = (!expand && this.baseOf(schema)?.added) || keysOf(schema);
    return names.flatMap((name) => {
      const field = schema.properties[name];
      const isOptional = !schema.required?.includes(name);
      const fallback = isOptional && 'default' in field && `default ${code(JSON.stringify(field.default))}`;
      const type = [this.typeOf(field), fallback || (isOptional && 'optional')].filter(Boolean).join('; ');
      const about = prose(field.description ?? variantsOf(field)?.[0].description);
      return [
        `- ${code(name)} (${type})${about && `: ${sentences(about)}`}`,
        ...this.indented(this.fieldsOf(field, { outer })),
      ];
    });
  }

  /** `outer` has the shapes of the choices around this one, so that a tree is spelled out for one level only. */
  fieldsOfVariants(variants, outer) {
    const shapes = variants.map((each) => keysOf(each).join()).filter(Boolean);
    if (shapes.length > 1 && outer.includes(shapes.join(' '))) return ['- Again one of these.'];
    const lists = variants
      .map((each) => this.fieldsOf(each, { outer: [...outer, shapes.join(' ')] }))
      .filter((lines) => lines.length > 0);
    if (lists.length < 2) return lists.flat();
    return lists.flatMap((lines, index) => [index === 0 ? '- Either:' : '- Or:', ...this.indented(lines)]);
  }

  objectType(schema) {
    const base = this.baseOf(schema);
    if (base) return linkTo(base.name) + (base.added.length > 0 ? ' with more fields' : '');
    return !schema.properties && schema.additionalProperties
      ? `map of ${this.grouped(schema.additionalProperties)}`
      : 'object';
  }

  grouped(schema) {
    const type = this.typeOf(schema);
    return type.includes(' or ') ? `(${type})` : type;
  }

  indented(lines) {
    return lines.map((line) => `  ${line}`);
  }
}
