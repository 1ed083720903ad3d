Feature: Pirate Wars: tasks and their costs

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper

  @piratewars.tasks.action-available
  Rule: A task can be done only by figures that all still have their action for the turn.

    Scenario: Four are needed, and three are free
      Given Anne has 4 figures at the deck
      When Anne drops anchor
      And Anne raises anchor
      Then the move is refused under piratewars.tasks.action-available
      When the next turn begins
      And the task phase begins
      And Anne raises anchor
      Then Anne is not at anchor

    Scenario: Falling overboard gives no second action
      When Anne moves 14 figures 1 dot about the deck
      And 2 figures of Anne fall overboard from the deck
      And Anne moves 1 figure 8 dots from the water to the shore
      Then the move is refused under piratewars.tasks.action-available

  @piratewars.tasks.declare
  Rule: Every figure's action is fixed, and told to the opponent, before the task phase.

    Scenario: Nothing is done while orders are being declared
      When the next turn begins
      And Anne drops anchor
      Then the move is refused under piratewars.tasks.declare

  @piratewars.tasks.written-orders
  Rule: A player may instead write orders down in secret, and say that he has.

    Scenario: Only before the task phase
      When the next turn begins
      And Anne writes orders
      And the task phase begins
      And Marie writes orders
      Then the move is refused under piratewars.tasks.declare

  @piratewars.tasks.reveal-orders
  Rule: Written orders are shown as the task phase begins.

    Scenario: Before any task
      When the next turn begins
      And Anne writes orders
      And the task phase begins
      And Anne drops anchor
      Then the move is refused under piratewars.tasks.reveal-orders
      When Anne reveals the orders
      And Anne drops anchor
      Then Anne is at anchor

  @piratewars.tasks.no-moving-reload
  Rule: A figure that has moved in a turn cannot reload a cannon, a musket or a pistol in it.

    Scenario: A musket after a walk
      When Anne moves 14 figures 5 dots about the deck
      And Anne reloads 1 firearm at the deck
      Then the move is refused under piratewars.tasks.no-moving-reload

    Scenario: One who stood still
      When Anne moves 13 figures 5 dots about the deck
      And Anne reloads 1 firearm at the deck
      Then Anne has 0 actions left at the deck

  @piratewars.tasks.relief-gun-crew
  Rule: For example, those who replace a dead gun crew spend this turn reaching the cannon, and reload it in the next.

    Scenario: The relief comes up from below
      Given Anne has 2 figures at the deck
      And Anne has 1 cannon to reload
      When Anne loses 2 figures at the deck
      And Anne reloads a cannon in pairs
      Then the move is refused under piratewars.tasks.no-moving-reload
      When the next turn begins
      And the task phase begins
      And Anne reloads a cannon in pairs
      Then Anne has 0 cannon to reload

  @piratewars.heroics.gm-sets-roll
  Rule: For a heroic or insane action the referee sets the roll, and that is final.

    Scenario Outline: A leap that needs a 4
      When Anne tries a stunt at the deck needing 4
      And Anne rolls <face>
      Then Anne has <result>

      Examples:
        | face | result    |
        | 3    | failed    |
        | 4    | succeeded |

  @piratewars.heroics.dynamite
  Rule: For example, swinging across with dynamite takes a figure's whole turn. In the next he can throw it into the
    magazine, on a roll of five or more.

    Scenario: Into the powder magazine
      When Anne moves 1 figure 20 dots from the deck to the shore
      And Anne tries a stunt at the shore needing 5
      Then the move is refused under piratewars.tasks.action-available
      When the next turn begins
      And the task phase begins
      And Anne tries a stunt at the shore needing 5
      And Anne rolls 5
      Then Anne has succeeded
      And Anne has 0 actions left at the shore

    Scenario: He is on the enemy's deck, and goes down with her
      When Anne boards the ship of Marie with 1 figure
      And the next turn begins
      And the task phase begins
      And Anne throws dynamite
      And Anne rolls 5
      Then Anne has succeeded
      When Anne sinks the ship of Marie
      Then Anne has 0 figures at the deck of Marie
      And Anne has 1 figure at the water

  @piratewars.tasks.reload-alone
  Rule: One figure reloads a cannon in [2] turns.

    Background:
      Given Anne has 2 cannon to reload
      When Anne reloads a cannon alone

    Scenario: Two turns running
      Then Anne has 2 cannon to reload
      When the next turn begins
      And the task phase begins
      And Anne reloads a cannon alone
      Then Anne has 1 cannon to reload

    Scenario: Two figures at two cannon
      When Anne reloads a cannon alone
      Then Anne has 2 cannon to reload

    Scenario: After a turn's break
      When the next turn begins
      And the next turn begins
      And the task phase begins
      And Anne reloads a cannon alone
      Then Anne has 1 cannon to reload

    Scenario: Read as having to start over
      Given the table reads piratewars.tasks.interrupted-reload as start-over
      When the next turn begins
      And the next turn begins
      And the task phase begins
      And Anne reloads a cannon alone
      Then Anne has 2 cannon to reload

    Scenario: Work on a cannon that a pair then finishes is not saved up
      Given Anne has 3 cannon to reload
      When Anne reloads a cannon alone
      And the next turn begins
      And the task phase begins
      And Anne reloads a cannon in pairs
      And Anne reloads a cannon in pairs
      And Anne reloads a cannon alone
      And Anne fires a cannon
      And Anne reloads a cannon alone
      Then Anne has 1 cannon to reload

    Scenario: At a fortress
      Given Anne has a large base as base 1
      And Anne has 1 figure at base 1
      And Anne has 1 cannon at base 1
      And Anne has 1 cannon to reload at base 1
      When Anne reloads a cannon alone at base 1
      Then Anne has 1 cannon to reload at base 1
      When the next turn begins
      And the task phase begins
      And Anne reloads a cannon alone at base 1
      Then Anne has 0 cannon to reload at base 1

  @piratewars.tasks.move
  Rule: A figure takes a turn to move up to [24] dots.

    Scenario: As far as the ruler
      When Anne moves 2 figures 25 dots about the deck
      Then the move is refused under piratewars.tasks.move
      When Anne moves 2 figures 24 dots from the berths to the deck
      Then Anne has 16 figures at the deck
      And Anne has 14 actions left at the deck

    Scenario: Nobody walks ashore from a launch that is still at sea
      Given Anne has launch 1 under way
      And Anne has 3 figures at launch 1
      When Anne moves 2 figures 5 dots from launch 1 to the shore
      Then the move is refused
      When Anne beaches launch 1
      And Anne moves 2 figures 5 dots from launch 1 to the shore
      Then Anne has 2 figures at the shore

  @piratewars.tasks.swim
  Rule: A figure takes a turn to swim up to [8] dots.

    Scenario: To the beach
      When 1 figure of Anne falls overboard from the deck
      And Anne moves 1 figure 9 dots from the water to the shore
      Then the move is refused under piratewars.tasks.swim
      When Anne moves 1 figure 8 dots from the water to the shore
      Then Anne has 1 figure at the shore

  @piratewars.tasks.scale-wall
  Rule: Scaling a fortress's wall takes a turn, which the figure has to begin at its foot.

    Scenario: Not in the turn of arriving
      Given Anne has 3 figures at the shore
      When Anne moves 2 figures 10 dots to the foot of a wall
      And Anne scales the wall with 1 figure
      Then the move is refused under piratewars.tasks.scale-wall
      When the next turn begins
      And the task phase begins
      And Anne scales the wall with 2 figures
      Then Anne has 1 action left at the shore

  @piratewars.tasks.shift-cannon
  Rule: Moving a cannon from one side of a ship to the other takes [2] figures for a turn.

    Scenario: Across the deck
      When Anne shifts a cannon to the other side
      Then Anne has 12 actions left at the deck

  @piratewars.tasks.reload-in-pairs
  Rule: A cannon is reloaded in one turn by [2] figures.

    Scenario: At once
      Given Anne has 1 cannon to reload
      When Anne reloads a cannon in pairs
      Then Anne has 12 actions left at the deck
      And Anne has 0 cannon to reload

  @piratewars.tasks.fire-cannon
  Rule: Aiming and firing a cannon takes [1] figure for a turn.

    Scenario: One shot
      When Anne fires a cannon
      Then Anne has 13 actions left at the deck
      And Anne has 1 cannon to reload

    Scenario: Not in the turn that its reloading takes
      Given Anne has 4 cannon to reload
      When Anne reloads a cannon in pairs
      And Anne fires a cannon
      Then the move is refused under piratewars.tasks.fire-cannon
      When the next turn begins
      And the task phase begins
      And Anne fires a cannon
      Then Anne has 4 cannon to reload

    Scenario: A fortress's gun
      When Anne places a large fortress
      And Anne mans base 1 with 4 figures
      Given Anne has 1 cannon at base 1
      When Anne fires a cannon from base 1
      Then Anne has 3 actions left at base 1
      And Anne has 1 cannon to reload at base 1
      And Anne has 0 cannon to reload
      When Anne reloads a cannon in pairs at base 1
      Then Anne has 1 action left at base 1
      And Anne has 0 cannon to reload at base 1

    Scenario: Four cannon, their reloading and six muskets in two lines
      Given Anne has 18 figures at the deck
      When Anne fires and reloads 4 cannon
      And Anne fires 6 muskets
      Then Anne has 0 actions left at the deck
      And Anne has 0 cannon to reload

    Scenario: A volley applies whole or not at all
      When Anne fires 5 cannon at Marie for 2 HF
      Then the move is refused
      When Anne fires 3 cannon at Marie for 2 HF and 1 SF
      Then Anne has 3 cannon to reload
      And Marie has 2 HF
      And Marie has 3 SF

    Scenario: A prize's guns are the captor's
      When Anne boards the ship of Marie with 6 figures
      And Anne captures the ship of Marie
      And Marie fires a cannon
      Then the move is refused
      When the next turn begins
      And the task phase begins
      And Anne fires a cannon from the deck of Marie
      And Anne reloads a cannon in pairs at the deck of Marie
      And Anne shifts a cannon to the other side aboard the ship of Marie
      Then Anne has 1 action left at the deck of Marie
      And Anne has 8 actions left at the deck

  @piratewars.tasks.carry-chest
  Rule: Moving a treasure chest or a barrel takes [2] figures for a turn.

    Scenario: Down the hatch
      When Anne finds a chest at the deck
      When Anne carries a chest from the deck to the berths
      Then Anne has 12 actions left at the deck
      And Anne has 1 chest at the berths

    Scenario: One thief cannot lift it
      When Marie places a small base
      Given Marie has 1 chest at base 1
      And Anne has 1 figure at the shore
      When Anne takes a chest from base 1 of Marie
      Then the move is refused

    Scenario: The carriers go with it
      When Anne finds a chest at the deck
      And Anne carries a chest from the deck to the shore
      Then Anne has 2 figures at the shore
      And Anne has 12 figures at the deck
      And Anne has 0 actions left at the shore
      When the next turn begins
      And the task phase begins
      And Anne carries a chest about the shore
      Then Anne has 0 actions left at the shore

    Scenario: Off an enemy's deck
      When Marie finds 2 chests
      And Anne boards the ship of Marie with 3 figures
      And the next turn begins
      And the task phase begins
      And Anne carries a chest off the ship of Marie
      Then Anne has 1 chest at the deck
      And Anne has 1 figure at the deck of Marie
      And Anne stands at 1 point
      And Marie stands at 1 point
      When Anne carries a chest from the deck of Marie to the deck
      Then the move is refused

    Scenario: Two who are in a launch carry it ashore
      Given Anne has launch 1 beached
      And Anne has 2 figures at launch 1
      And Anne has 1 chest at launch 1
      When Anne carries a chest from launch 1 to the shore
      Then Anne has 2 figures at the shore
      And Anne has 1 chest at the shore

  @piratewars.tasks.grapple
  Rule: Grappling takes [1] figure for a turn.

    Scenario: Hooked
      When Anne grapples Marie
      Then Anne has 13 actions left at the deck
      And Anne has a grapple in Marie

  @piratewars.tasks.ungrapple
  Rule: Freeing a grapple takes [1] figure for a turn.

    Scenario: The enemy's hook
      Given Marie has a grapple in Anne
      When Anne casts off from Marie
      Then Anne has 13 actions left at the deck
      And Marie has no grapple out

    Scenario: Each of two grapples holds
      When Piet joins the game
      And Piet places the Renegade Runner
      And Anne grapples Marie
      And Anne grapples Piet
      And Marie casts off from Anne
      Then Anne has a grapple in Piet
      And Anne has no earlier grapple in Marie

  @piratewars.tasks.sailing
  Rule: Sailing takes [1] figure for each SF that the ship moves.

    Scenario: At 5 SF
      Given Anne is sailing at 5 SF
      When Anne sails on
      Then Anne has 9 actions left at the deck

    Scenario: A prize crew sails a prize
      When Anne captures the ship of Marie
      And Marie changes speed to 2 SF
      Then the move is refused
      Given Anne has 20 figures at the deck of Marie
      When Anne changes speed to 2 SF aboard the ship of Marie
      And Anne sails on aboard the ship of Marie
      Then Anne has 14 actions left at the deck of Marie
      When Marie loses 1 SF
      And Anne resets 1 SF aboard the ship of Marie
      And Anne drops anchor aboard the ship of Marie
      And Anne raises anchor aboard the ship of Marie
      And Anne grapples Anne aboard the ship of Marie
      And Anne casts off from Anne aboard the ship of Marie
      Then Anne has 4 actions left at the deck of Marie

    Scenario: With her own ship gone, the prize is her ship
      When Anne boards the ship of Marie with 6 figures
      And Anne captures the ship of Marie
      And the ship of Anne goes down
      And the next turn begins
      And the task phase begins
      And Anne sails at 2 SF
      Then Marie is sailing at 2 SF
      And Anne has 0 actions left at the deck of Marie

  @piratewars.tasks.change-speed
  Rule: Changing speed takes [2] figures for each SF of the change.

    Scenario: From 5 to 2
      Given Anne is sailing at 5 SF
      When Anne changes speed to 2 SF
      Then Anne has 8 actions left at the deck
      And Anne is sailing at 2 SF

  @piratewars.tasks.reset-sails
  Rule: Resetting damaged sails takes [2] figures for each SF.

    Scenario: Two at rest, with the helmsman
      When Anne loses 4 SF
      When Anne resets 2 SF
      Then Anne has 9 actions left at the deck
      And Anne has 6 SF

  @piratewars.tasks.drop-anchor
  Rule: Dropping anchor takes [1] figure for a turn.

    Scenario: Let go
      When Anne drops anchor
      Then Anne has 13 actions left at the deck
      And Anne is at anchor

  @piratewars.tasks.raise-anchor
  Rule: Raising anchor takes [4] figures for a turn.

    Scenario: Heave
      Given Anne is at anchor
      When Anne raises anchor
      Then Anne has 10 actions left at the deck

  @piratewars.tasks.deploy-launch
  Rule: Deploying a launch takes [2] figures for a turn.

    Scenario: Lower away
      When Anne deploys launch 1
      Then Anne has 12 actions left at the deck
      And Anne has launch 1 alongside

  @piratewars.tasks.cannon-to-launch
  Rule: Loading a cannon into a launch from a ship or a dock, or unloading it, takes [4] figures for a turn.

    Scenario: Over the side
      Given Anne has launch 1 alongside
      When Anne carries a cannon from the deck to launch 1
      Then Anne has 10 actions left at the deck
      And Anne has 3 cannon at the deck

    Scenario: A trip in a launch does not load it
      Given Anne has launch 1 alongside
      And Anne has 4 cannon to reload
      When Anne carries a cannon from the deck to launch 1
      And Anne carries a cannon from launch 1 to the deck
      Then Anne has 4 cannon to reload
