// Package rules is the vocabulary that every game shares: the scene of an
// action, its result and steps, its odds, encounters and their menus, and the
// ways in which a request can fail.
//
// The games are in the packages faded and envious. Their functions are pure:
// sheets, parameters and dice go in; new sheets and steps, or an error, come
// out; and nothing that was passed in is changed. A returned sheet may share
// its unchanged maps and lists with the one that was passed in.
//
// A game's typed functions refuse what the service refuses, with [Faults]. The
// requests of a [Game] are for a service, which has checked their JSON against
// openapi.yaml already.
package rules
