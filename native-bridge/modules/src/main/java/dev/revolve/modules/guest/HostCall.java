package dev.revolve.modules.guest;

/** What a scene's guest asks of its host: the functions of the host's tables, with pointers replaced by their data. */
public enum HostCall {
    LOG,
    SEED,
    SET_RESOLUTION,
    SET_TEXT_INPUT,
    SET_TARGET,
    SET_FADE,
    SAVE,
    LOAD_IMAGE,
    CREATE_IMAGE,
    UPDATE_IMAGE,
    FREE_IMAGE,
    LOAD_FONT,
    MEASURE_TEXT,
    GET_TEXT,
    PUT_TEXT,
    GET_NUMBER,
    PUT_NUMBER
}
