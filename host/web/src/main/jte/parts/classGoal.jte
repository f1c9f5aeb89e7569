@import dev.parlor.school.classes.ClassGoals
@import dev.parlor.wording.Language
@param Language reader
@param ClassGoals.Goal goal
<p>@template.parts.icon(goal.isReached() ? "trophy" : "users")<b>${goal.isReached() ? reader.words("web.classGoal.reached", goal.given()) : reader.words("web.classGoal.so", goal.given(), goal.answers(), reader.day("day.near", goal.lastDay()))}</b></p>
<progress value="${goal.given()}" max="${goal.answers()}" aria-label="${reader.words("web.classGoal.title")}"></progress>
<p dir="auto">${goal.treat()}</p>
