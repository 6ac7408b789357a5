CREATE EXTENSION IF NOT EXISTS vector;

CREATE SCHEMA pp;
CREATE SCHEMA hecate;
CREATE SCHEMA audit;

-- Roles belong to the cluster, so another database may have made them already.
DO $$
DECLARE name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['pergamum_app', 'pergamum_canonical', 'pergamum_purge'] LOOP
        IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = name) THEN
            EXECUTE format('CREATE ROLE %I NOLOGIN', name);
        END IF;
    END LOOP;
END $$;
GRANT pergamum_app TO pergamum_canonical;
GRANT USAGE ON SCHEMA pp, hecate, audit TO pergamum_app, pergamum_purge;

-- Null when no scope is set, so that such a transaction sees nothing.
CREATE FUNCTION pp.current_scope() RETURNS uuid LANGUAGE sql STABLE PARALLEL SAFE
RETURN nullif(current_setting('pergamum.scope', true), '')::uuid;

CREATE FUNCTION pp.is_relay() RETURNS boolean LANGUAGE sql STABLE PARALLEL SAFE
RETURN current_setting('pergamum.relay', true) = 'on';

-- lpad alone would cut a seventh digit off.
CREATE FUNCTION pp.governed_id(prefix text, number bigint) RETURNS text LANGUAGE sql IMMUTABLE
RETURN prefix || lpad(number::text, greatest(6, length(number::text)), '0');
